// A button that downloads a table as CSV. It is done here because only the browser has the names.

import { LANGUAGE } from "../library/locale.js";
import { download } from "../store/files.js";

/** Without it, Excel reads accents in the computer's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the comma is the decimal sign, a spreadsheet expects semicolons between columns. */
const [DECIMAL_SIGN, SEPARATOR] = (0.5).toLocaleString(LANGUAGE).includes(",") ? ",;" : ".,";

export function attach(button) {
  button.addEventListener("click", () => {
    const { rows } = document.getElementById(button.dataset.table);
    const lines = Array.from(
      rows,
      ({ cells }) => `${Array.from(cells, field).join(SEPARATOR)}\r\n`,
    );
    download(button.dataset.file, BYTE_ORDER_MARK + lines.join(""), "text/csv;charset=utf-8");
  });
}

/** A data cell is a number. A header cell is text, which no spreadsheet may run as a formula. */
function field({ tagName, textContent }) {
  if (tagName === "TD") return textContent.replace(".", DECIMAL_SIGN);
  const text = FORMULA.test(textContent) ? `'${textContent}` : textContent;
  return `"${text.replaceAll('"', '""')}"`;
}
