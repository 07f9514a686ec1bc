// From a file's bytes to its text. The bytes decide, as they do in scoring/gcg/decoding.py.

const LINE_END = /\r\n|\r|\n/;
const UTF8_MARK = [0xef, 0xbb, 0xbf];
const SAMPLE_BYTES = 4096;

export const splitLines = (text) => text.split(LINE_END);

const decodeAs = (encoding, bytes) => new TextDecoder(encoding).decode(bytes);

/** UTF-8, Latin-1 or UTF-16, with or without a byte order mark. */
export function decode(bytes) {
  for (const encoding of ["utf-16le", "utf-16be"]) {
    const sample = new TextDecoder(encoding, { ignoreBOM: true }).decode(
      bytes.subarray(0, SAMPLE_BYTES),
    );
    // Read in the wrong encoding, a file has no run of ASCII characters.
    if (/^\ufeff|[!-~]{4}/.test(sample)) return decodeAs(encoding, bytes);
  }
  const marked = UTF8_MARK.every((byte, at) => bytes[at] === byte);
  const body = bytes.subarray(marked ? UTF8_MARK.length : 0);
  const text = decodeAs("utf-8", body);
  if (!text.includes("\ufffd")) return text;
  // Line by line, so that one comment pasted in as Latin-1 cannot spoil the tiles of the rest.
  const latin = splitLines(decodeAs("latin1", body));
  return splitLines(text)
    .map((line, at) => (line.includes("\ufffd") ? latin[at] : line))
    .join("\n");
}
