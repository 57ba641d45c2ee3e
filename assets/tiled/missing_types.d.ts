// What Tiled gives a script, and @mapeditor/tiled-api does not declare.

declare const __filename: string;
declare const FileInfo: FileInfo;
declare const console: { error(text: string): void };
