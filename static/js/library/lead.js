// Who leads a group's series, in one of the sentences of templates/library/lead.html.

import { fill, showCase } from "./game-panels.js";
import { writtenScore } from "./numbers.js";
import { shortNames } from "./player-names.js";

export function showLead(root, { players }) {
  const wins = players.map((player) => player.wins);
  const [leader] = shortNames(players.map(({ name }) => name));
  const [ahead, level] = players.length === 2 ? ["ahead", "level"] : ["first", "shared"];
  showCase(root, wins[0] > wins[1] ? ahead : level);
  fill(root, { leader, score: writtenScore(wins) });
}
