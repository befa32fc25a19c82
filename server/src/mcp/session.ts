import { ServedProject, type ServeOptions } from '../services/served/served-project';
import { FoundDocuments } from './found-documents';
import type { ToolSet } from './tool-sets';

/** The served project, the tools that its clients are offered, and the documents that they may read as resources. */
export class McpSession extends ServedProject {
  readonly documents = new FoundDocuments();

  constructor(
    options: ServeOptions,
    readonly toolSet: ToolSet,
  ) {
    super(options);
  }
}
