export { decodeText } from './decode-text';
export { type MusicXmlReading, readMusicXml } from './read-musicxml';
export { isZip } from './unpack';
