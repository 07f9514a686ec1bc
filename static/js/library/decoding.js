// From a file's bytes to its text. The bytes decide, as they do in scoring/decoding.py.

// hatch_build.py puts it there. It is no ES module, and sets `window.Encoding`.
const DETECTOR = "../../vendor/encoding-japanese/encoding.min.js";
// The detector's names in the order in which it tries them, and the browser's own.
const UNICODE = { UTF16LE: "utf-16le", UTF16BE: "utf-16be", UTF8: "utf-8" };
const ESCAPE = 0x1b;

/**
 * Resolves to the text of a file in UTF-8, UTF-16 or Windows-1252. Without the detector, as in an
 * install made without npm, only UTF-8 is read, and any other file gives null.
 */
export async function decode(bytes) {
  try {
    await import(DETECTOR);
  } catch {
    return onlyUtf8(bytes);
  }
  // The detector takes any zero for UTF-16, though past the first character it may be padding,
  // and any escape for a Japanese encoding.
  const sample = bytes.filter((byte, at) => at < 2 || (byte !== 0 && byte !== ESCAPE));
  const found = window.Encoding.detect(sample, Object.keys(UNICODE));
  return new TextDecoder(UNICODE[found] ?? "windows-1252").decode(bytes);
}

function onlyUtf8(bytes) {
  // UTF-16 without a mark can be valid UTF-8 too, with other letters.
  if (bytes.subarray(0, 2).includes(0)) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
