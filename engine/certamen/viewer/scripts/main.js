// The script of a page that is saved.

import { watch } from "./viewer.js";

watch();
