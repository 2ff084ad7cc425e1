import type { ClientNames } from "./change.ts";

export type JavaNames = Omit<ClientNames, "language">;
