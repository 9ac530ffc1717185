// The page that says why another could not be opened.

import { startPage } from "./widgets.js";

startPage();
