/** Each built-in study's summary, by its name. It imports nothing, so a host can list them without loading them. */
export const catalogue = {
  factors: "Judge RP-PCA beside PCA and observed factors, in and out of sample",
  statarb: "Backtest statistical arbitrage, and show what to hold next",
  diagnose: "Show how many factors the returns hold, and how strong they are",
};
