import { listBodies, type BodyShape } from '../physics/index.js';
import { nameOfBody, type Inspection } from './inspection.js';

export function listPaddles(inspection: Inspection): BodyShape[] {
  return listBodies(inspection.world, 'mobile').filter(
    ({ body }) => nameOfBody(inspection, body).role === 'paddle',
  );
}
