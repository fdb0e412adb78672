export { ADMIN_USAGE, parseAdminAction } from './admin';
export { type OperatorRequest, runOperatorRequest, runStoreRequest } from './requests';
export { readManifest, restore } from './restore';
export { copyFilesToBucket } from './stored-files';
