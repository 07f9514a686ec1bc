// A button that downloads a table as CSV. It is done here because only the browser has the names.

import { download } from "../store/files.js";

/** Without it, Excel reads accents in the computer's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export function attach(button) {
  button.addEventListener("click", () => {
    const { rows } = document.getElementById(button.dataset.table);
    const lines = Array.from(rows, ({ cells }) => `${Array.from(cells, field).join(",")}\r\n`);
    download(button.dataset.file, BYTE_ORDER_MARK + lines.join(""), "text/csv;charset=utf-8");
  });
}

/** A data cell is a number. A header cell is text, which no spreadsheet may run as a formula. */
function field({ tagName, textContent }) {
  if (tagName === "TD") return textContent;
  const text = FORMULA.test(textContent) ? `'${textContent}` : textContent;
  return `"${text.replaceAll('"', '""')}"`;
}
