import type { Reasoning } from './reasoning';

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  tool_calls?: SentCall[];
  tool_call_id?: string;
  /** When the message is sent, these fields are merged into it. */
  reasoning?: Reasoning;
}

export interface SentCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  reasoning?: Reasoning;
}
