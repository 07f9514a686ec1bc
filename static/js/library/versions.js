// Telling when two stored games are one: a restored version, or a copy from a link or a file.

import { isUntouchedCopy } from "./stored-games.js";

/** Of games that come the latest first, each one's latest version. A backup keeps `created`. */
export function latestVersions(games) {
  const seen = new Set();
  return games.filter(
    ({ id, record: { created = id } }) => !seen.has(created) && seen.add(created),
  );
}

/** Of one player's finished games, the latest first, those that are not a copy of another. */
export function withoutCopies(games) {
  // An untouched copy is dated when it was imported, and may hold less than the game that it is of.
  const ranked = [...games].sort(
    (one, other) => isUntouchedCopy(one.record) - isUntouchedCopy(other.record),
  );
  const kept = [];
  for (const game of ranked) if (!kept.some((each) => areOneGame(each, game))) kept.push(game);
  return kept;
}

/** Games that were both played here are two, however alike. A copy shares most of its moves. */
function areOneGame(one, other) {
  const sources = [one.record.source, other.record.source];
  const source = ["gcg", "link"].find((each) => sources.includes(each));
  if (!source) return false;
  const [ours, theirs] = [one.traits[source], other.traits[source]];
  const shared = ours.filter((trait) => theirs.includes(trait));
  return shared.length * 2 > Math.max(ours.length, theirs.length);
}
