import { builtInRegistry, scoreBlock } from "@eigenfolio/pipeline";
import { serve, type Order } from "@eigenfolio/threads/scheduler";
import { walkBlock } from "@eigenfolio/windowing";

const code = [walkBlock, scoreBlock, ...builtInRegistry().list()];
const obey = serve(
  () => code,
  (report, transfer) => postMessage(report, { transfer }),
);
addEventListener("message", ({ data }: MessageEvent<Order>) => obey(data));
