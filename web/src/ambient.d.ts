declare module "*.css";

/** The code of `engine/worker.ts`, which the bundler writes in. */
declare const WORKER_SOURCE: string;
