export { downloadMusicXml } from './download-musicxml';
