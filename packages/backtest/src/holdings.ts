// These loops run for every account on every date, so each does no more than a plain account needs.

/** Moves holdings with their returns, notes the period for each asset that has a price, and gives the gain. */
export function drift(holdings: Float64Array, returns: Float64Array, lastPriced: Int32Array, period: number): number {
  let gains = 0;
  for (let asset = 0; asset < holdings.length; asset++) {
    if (Number.isNaN(returns[asset])) continue;
    const gain = holdings[asset] * returns[asset];
    holdings[asset] += gain;
    gains += gain;
    lastPriced[asset] = period;
  }
  return gains;
}

/** Takes each holding that has a price and a target to that share of `capital`, and sums up the trades and the book. */
export function rebalance(
  holdings: Float64Array,
  targets: Float64Array,
  returns: Float64Array,
  costBps: Float64Array,
  capital: number,
) {
  let traded = 0;
  let cost = 0;
  let gross = 0;
  let net = 0;
  for (let asset = 0; asset < holdings.length; asset++) {
    const holding = Number.isNaN(returns[asset] + targets[asset]) ? holdings[asset] : capital * targets[asset];
    const size = Math.abs(holding - holdings[asset]);
    holdings[asset] = holding;
    traded += size;
    cost += size * costBps[asset];
    gross += Math.abs(holding);
    net += holding;
  }
  return { traded, cost: cost / 1e4, gross, net };
}

/** As much of an order for `target` as can be filled within `reach` of what is held. NaN if that is no trade. */
export function reachable(held: number, target: number, reach: number): number {
  return reach === 0 ? NaN : Math.min(held + reach, Math.max(held - reach, target));
}
