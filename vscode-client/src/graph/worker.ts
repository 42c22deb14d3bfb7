// The thread that lays out one graph.
import { parentPort, workerData } from "node:worker_threads";
import { arrange } from "./arrange";
import type { Shape } from "./layout";

parentPort?.postMessage(arrange(workerData as Shape));
