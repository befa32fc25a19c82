import type { Reasoning } from './reasoning';

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  tool_calls?: SentCall[];
  tool_call_id?: string;
  /** Its fields are sent beside the others. */
  reasoning?: Reasoning;
}

export interface SentCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  reasoning?: Reasoning;
}
