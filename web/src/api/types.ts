import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Table = Schemas["TableMessage"];
export type Colour = Schemas["PlayerMessage"]["colour"];
export type View = NonNullable<Table["view"]>;
export type EventOf<V extends View> = V["history"][number];
