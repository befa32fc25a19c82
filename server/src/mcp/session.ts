import { ServedProject } from '../services/served/served-project';
import { FoundDocuments } from './found-documents';

/** The served project, and the documents that its clients may read as resources. */
export class McpSession extends ServedProject {
  readonly documents = new FoundDocuments();
}
