// The built-in variants by name, for `loadMatch`. Each checks its own options.
import { checkKeys } from '../../internal/checks.js';
import type { AnyVariant, Variant } from '../variant.js';
import { caro } from './caro.js';
import { connect6 } from './connect6.js';
import { notakto } from './notakto.js';
import { pro, swap, swap2 } from './openings.js';
import { orderAndChaos } from './order-and-chaos.js';
import { pente } from './pente.js';
import { popOut } from './pop-out.js';
import { renju } from './renju.js';
import { ultimate } from './ultimate.js';
import { vanishing } from './vanishing.js';

type Opening = (of: Variant, options: object) => AnyVariant;

/** `wild` is not here, since its options are rules. */
export const VARIANTS: Readonly<Record<string, (options: object) => AnyVariant>> = {
  ultimate,
  connect6,
  renju,
  caro,
  pente,
  popOut,
  vanishing,
  orderAndChaos,
  notakto,
};

function withNoOptions(opening: (of: Variant) => AnyVariant): Opening {
  return (of, options) => {
    checkKeys(options, 'the options', []);
    return opening(of);
  };
}

export const OPENINGS: Readonly<Record<string, Opening>> = {
  swap: /* @__PURE__ */ withNoOptions(swap),
  swap2: /* @__PURE__ */ withNoOptions(swap2),
  pro,
};
