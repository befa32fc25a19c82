import { isDeepStrictEqual } from 'node:util';
import type { Message } from './message';
import type { ModelFailure } from './model-failure';
import { REASONING_FIELDS, type Reasoning } from './reasoning';

/**
 * Values that endpoints accept when the real field was not kept. The signature is the one that Google gives for this
 * use.
 */
const MESSAGE_PLACEHOLDERS: Reasoning = { reasoning_content: ' ' };
const CALL_PLACEHOLDERS: Reasoning = {
  extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } },
};

/** The ways to send a field, in the order in which they are tried. */
const TREATMENTS = ['as-received', 'filled-in', 'left-out'] as const;

type Treatment = (typeof TREATMENTS)[number];

/**
 * Which reasoning fields an endpoint requires or refuses, as its errors have shown. A history can lack a field or have
 * a foreign one when another model began the run, and some endpoints refuse a field that they sent themselves.
 */
export class ReasoningDemands {
  readonly #treatments = new Map<string, Treatment>();

  /** The messages as they are sent. */
  applyTo(messages: Message[]): object[] {
    return messages.map(({ reasoning, tool_calls, ...message }) => ({
      ...message,
      ...(message.role === 'assistant' && this.#treated(reasoning, MESSAGE_PLACEHOLDERS)),
      // Gemini signs only the first of several parallel calls, so only that one gets a placeholder.
      tool_calls: tool_calls?.map(({ reasoning: ofCall, ...call }, index) => ({
        ...call,
        ...this.#treated(ofCall, index === 0 ? CALL_PLACEHOLDERS : {}),
      })),
    }));
  }

  /** If the failure names a field that can be sent in another way, switches to that way and returns true. */
  learnFrom({ status, message }: ModelFailure, messages: Message[]): boolean {
    if (status !== 400 && status !== 422) return false;
    const refused = this.applyTo(messages);
    for (const field of fieldsNamedIn(message)) {
      const current = this.#treatments.get(field) ?? 'as-received';
      for (const treatment of TREATMENTS.slice(TREATMENTS.indexOf(current) + 1)) {
        this.#treatments.set(field, treatment);
        if (!isDeepStrictEqual(this.applyTo(messages), refused)) return true;
      }
      this.#treatments.set(field, current);
    }
    return false;
  }

  #treated(reasoning: Reasoning | undefined, placeholders: Reasoning): Reasoning {
    const fields = { ...reasoning };
    for (const [field, treatment] of this.#treatments) {
      if (treatment === 'left-out') delete fields[field];
      else if (treatment === 'filled-in' && field in placeholders) fields[field] ||= placeholders[field];
    }
    return fields;
  }
}

/** Gemini's error names the signature, and not the field that holds it. */
function fieldsNamedIn(error: string): string[] {
  const words = new Set(error.match(/\w+/g));
  if (words.has('thought_signature')) words.add('extra_content');
  return REASONING_FIELDS.filter((field) => words.has(field));
}
