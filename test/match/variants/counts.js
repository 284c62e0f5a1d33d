// The numbers of sequences of exactly 1, 2, 3, … moves. A game that has finished is not extended.
// Ultimate's are published, and PopOut's equal jsPopOut's. The rest come from a separate program.
import { cube } from 'gridrules';
import { Match, notakto, popOut, ultimate, vanishing, wild } from 'gridrules/match';
import { morris } from '../morris.js';

/** The tests stop at `quickDepth`, where there is one. The benchmark counts them all. */
export const COUNTS = [
  {
    name: 'ultimate',
    variant: ultimate(),
    counts: [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544],
    quickDepth: 4,
  },
  {
    name: 'PopOut',
    variant: popOut(),
    counts: [7, 49, 392, 3_087, 26_320, 220_626, 1_965_614],
    quickDepth: 5,
  },
  {
    name: 'vanishing',
    variant: vanishing(),
    counts: [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576],
    quickDepth: 7,
  },
  { name: 'wild', variant: wild(), counts: [18, 288, 4_032, 47_232, 437_760] },
  {
    name: 'notakto on one board',
    variant: notakto({ boards: 1 }),
    counts: [9, 72, 504, 2_736, 9_360, 13_440, 4_320],
  },
  {
    name: "three men's morris",
    variant: morris,
    counts: [9, 72, 504, 3_024, 15_120, 54_720, 199_296, 705_312],
  },
  {
    name: 'Score Four',
    variant: new Match(cube({ gravity: true })).variant,
    counts: [16, 256, 4_096, 65_536, 1_048_560],
  },
];
