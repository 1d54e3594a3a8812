const labels = {
  prc: ["priceorbidaskaverage"],
  ret: ["holdingperiodreturn"],
  retx: ["returnswithoutdividends", "returnwithoutdividends", "holdingperiodreturnwithoutdividends"],
  dlret: ["delistingreturn"],
  dlretx: ["delistingreturnwithoutdividends"],
  vol: ["sharevolume"],
  cfacpr: ["cumulativefactortoadjustprices", "cumulativefactortoadjustprice"],
  cfacshr: ["cumulativefactortoadjustsharesvol", "cumulativefactortoadjustshares"],
  prccd: ["priceclosedaily"],
  prccm: ["priceclosemonthly"],
  ajexdi: ["adjustmentfactorissuecumulativebyexdate"],
  ajexm: ["cumulativeadjustmentfactorexdatemonthly"],
  trfd: ["dailytotalreturnfactor"],
  trfm: ["monthlytotalreturnfactor"],
  cshtrd: ["tradingvolumedaily"],
  cshtrm: ["tradingvolumemonthly"],
};

/** CRSP's and Compustat's short names, by the descriptive headings that WRDS may write, without case or punctuation. */
export const shortNames = new Map(
  Object.entries(labels).flatMap(([name, spellings]) => spellings.map((label) => [label, name])),
);
