// Figures as the page writes them.

import { LANGUAGE } from "./locale.js";

const POINTS = new Intl.NumberFormat(LANGUAGE, { maximumFractionDigits: 1, useGrouping: false });

/** With a real minus sign, as in 12 and −3.5. */
export const writtenPoints = (points) => POINTS.format(points).replace("-", "−");

/** As in 0, ½ and 2½. */
export const writtenWins = (wins) => (wins % 1 ? `${Math.floor(wins) || ""}½` : `${wins}`);

export const writtenScore = (wins) => wins.map(writtenWins).join("–");
