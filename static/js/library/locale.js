// The locales that figures and dates are written in: the page's language, not the browser's.

export const LANGUAGE = document.documentElement.lang;

/** Within that language the reader's region counts, as Britain and the US order a date apart. */
export const DATE_LOCALE =
  navigator.languages.find((tag) => tag.startsWith(`${LANGUAGE}-`) && isWellFormed(tag)) ??
  LANGUAGE;

/** Some systems report such as en-US@posix, on which Intl throws. */
function isWellFormed(tag) {
  return /^[a-z]+-[A-Z]{2}$|^[a-z]+-\d{3}$/.test(tag);
}
