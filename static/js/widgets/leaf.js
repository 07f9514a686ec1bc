// Help, a shared move and a printable sheet are whole without a script, but for the language.

import { keepLanguage } from "../language.js";

keepLanguage({ addressWins: true });
