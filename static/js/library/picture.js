// A finished game drawn on a canvas, in the colours and faces of tokens.css.

import { DATE_LOCALE } from "./locale.js";
import { writtenPoints } from "./numbers.js";

const WIDTH = 1080;
const MARGIN = 45;
const INNER = WIDTH - 2 * MARGIN;
const PADDING = 36;
const [HEADING, REMARK, FOOT] = [130, 48, 90];
/** More players than this are listed in two columns of smaller rows. */
const FEW = 6;
/** The tokens of a square and of its label, by its premium. */
const PREMIUMS = {
  "": ["square", "on-triple"],
  dl: ["double-letter", "on-double"],
  tl: ["triple-letter", "on-triple"],
  dw: ["double-word", "on-double"],
  tw: ["triple-word", "on-triple"],
};

const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** `players` come from first place down, and `board` is null for a game with no tiles. */
export function drawResult({ heading, players, remarks, board, date }) {
  const [columns, rowHeight] = players.length > FEW ? [2, 56] : [1, 84];
  const rows = Math.ceil(players.length / columns);
  const remarksTop = MARGIN + HEADING + rows * rowHeight + (remarks.length > 0 ? 12 : 0);
  const cardBottom = remarksTop + remarks.length * REMARK + PADDING * 0.75;
  const bottom = board ? cardBottom + PADDING + INNER : cardBottom;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: bottom + FOOT });
  const pen = canvas.getContext("2d");
  const [left, width] = [MARGIN + PADDING, INNER - 2 * PADDING];

  box(pen, "wood", [0, 0, WIDTH, canvas.height]);
  box(pen, "rule", [MARGIN - 3, MARGIN - 3, INNER + 6, cardBottom - MARGIN + 6], 27);
  box(pen, "card", [MARGIN, MARGIN, INNER, cardBottom - MARGIN], 24);
  write(pen, heading, left, MARGIN + HEADING * 0.55, { size: 68, face: "display", width });
  const pitch = (width + PADDING) / columns;
  for (const [at, player] of players.entries()) {
    const x = left + Math.floor(at / rows) * pitch;
    const y = MARGIN + HEADING + (at % rows) * rowHeight;
    drawPlayer(pen, player, [x, y, pitch - PADDING, rowHeight - 8]);
  }
  for (const [at, remark] of remarks.entries()) {
    const style = { size: 32, weight: 400, colour: "faint-ink", width };
    write(pen, remark, left, remarksTop + (at + 0.5) * REMARK, style);
  }
  if (board) drawBoard(pen, board, cardBottom + PADDING);
  drawFoot(pen, date, bottom + FOOT / 2);
  return canvas;
}

function drawPlayer(pen, { place, name, total }, [x, y, width, height]) {
  const colour = place === 1 ? "tile-ink" : "ink";
  const middle = y + height / 2;
  if (place === 1) box(pen, "tile", [x, y, width, height], 16);
  write(pen, place, x + height * 0.5, middle, { size: height * 0.42, colour, align: "center" });
  write(pen, name, x + height, middle, {
    size: height * 0.55,
    colour,
    width: width - height * 3.2,
  });
  const figure = { size: height * 0.75, colour, face: "display", align: "right" };
  write(pen, writtenPoints(total), x + width - height * 0.3, middle, figure);
}

function drawBoard(pen, board, top) {
  const step = INNER / board.length;
  box(pen, "grout", [MARGIN - 3, top - 3, INNER + 6, INNER + 6], 6);
  for (const [row, squares] of board.entries()) {
    for (const [column, square] of squares.entries()) {
      const draw = square.face ? drawTile : drawSquare;
      draw(pen, square, MARGIN + column * step + 1, top + row * step + 1, step - 2);
    }
  }
}

function drawSquare(pen, { premium, label }, x, y, side) {
  const [ground, colour] = PREMIUMS[premium];
  box(pen, ground, [x, y, side, side]);
  write(pen, label, x + side / 2, y + side / 2, { size: side * 0.36, colour, align: "center" });
}

function drawTile(pen, { face, blank, worth }, x, y, side) {
  box(pen, "deep-wood", [x - 1, y - 1, side + 2, side + 2]);
  box(pen, "tile-edge", [x, y, side, side], 6);
  box(pen, "tile", [x, y, side, side - 5], 6);
  const size = (side * 0.64) / Math.sqrt(face.length);
  const style = { size, colour: blank ? "blank-ink" : "tile-ink", align: "center" };
  if (blank) style.weight = "italic 700";
  write(pen, face, x + side * (blank ? 0.5 : 0.44), y + side * 0.45, style);
  const small = { size: side * 0.26, colour: "tile-ink", align: "right" };
  if (worth) write(pen, worth, x + side - 3, y + side * 0.76, small);
}

function drawFoot(pen, date, middle) {
  write(pen, "Scorekeeper", MARGIN, middle, { size: 36, colour: "on-wood", face: "display" });
  if (Number.isNaN(date.getTime())) return;
  const style = { size: 30, weight: 400, colour: "faint-on-wood", align: "right" };
  write(
    pen,
    date.toLocaleDateString(DATE_LOCALE, { dateStyle: "long" }),
    WIDTH - MARGIN,
    middle,
    style,
  );
}

function box(pen, colour, bounds, radius = 0) {
  pen.fillStyle = token(colour);
  pen.beginPath();
  pen.roundRect(...bounds, radius);
  pen.fill();
}

/** Text that is wider than `width` is set smaller, so that no name is cut. */
function write(pen, text, x, middle, style) {
  const {
    size,
    width = WIDTH,
    weight = 700,
    colour = "ink",
    face = "text",
    align = "left",
  } = style;
  const font = (pixels) => `${weight} ${pixels}px ${token(face)}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
  Object.assign(pen, { fillStyle: token(colour), textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, middle);
}
