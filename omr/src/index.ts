export { drawPage, type PagePicture } from './draw-page';
export { type PageOutcome, type Progress, type Recognition, type RecognizeOptions, recognize } from './recognize';
export { ScanError } from './scan-error';
export type { InputFile } from './stages/load';
