import { testConformance } from './conformance.js';

testConformance(0.06);
