import fc from 'fast-check';

/** The number of runs for a property that takes this share of PROPERTY_RUNS. It is at least one. */
export const scaledRuns = (share) => Math.ceil(share * fc.readConfigureGlobal().numRuns);
