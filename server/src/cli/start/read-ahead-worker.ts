import { workerData } from 'node:worker_threads';
import { sendFiles, type ReadAheadJob } from '../../host/read-ahead';

sendFiles(workerData as ReadAheadJob);
