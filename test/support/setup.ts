import { afterAll } from "vitest";
import { cleanUp } from "./clean-up.ts";
import { GIT_ENVIRONMENT } from "./scratch.ts";

// Test files share a process and its modules. Only this one runs anew for each, so no other may add a hook on import.
afterAll(cleanUp);
Object.assign(process.env, GIT_ENVIRONMENT);
