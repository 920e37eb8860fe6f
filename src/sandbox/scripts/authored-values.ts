/** What a scenario declares, as one species' script reads it. */
import type { Json } from '../../../engine/base/json.ts';
import { type ShownValue, showing, variableComponent } from '../../../engine/define/variable.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { ownTick } from '../../../engine/language/program.ts';
import { byLocalName, type ScriptScope } from '../../scenario/script-scopes.ts';

type Values = Record<string, ShownValue>;

export class AuthoredValues {
  private readonly world: World;
  private readonly prefix: string;
  private readonly scope: ScriptScope;
  private fieldReaders: [name: string, read: (tile: number) => ShownValue][] | undefined;

  constructor(world: World, { makeup }: Species, scope: ScriptScope) {
    this.world = world;
    this.prefix = makeup.prefix;
    this.scope = scope;
  }

  /** All that is the same for the whole species in a tick. */
  shared(): Json {
    const { world, scope } = this;
    const variables = world.variables.map(({ spec, store }) => [spec.name, showing(spec)(store.value)] as const);
    const worldVars = Object.fromEntries(byLocalName(variables, this.prefix));
    return { tick: ownTick(scope, world.tick), knobs: scope.knobs, worldVars };
  }

  varsOf(entity: number): Values {
    const { world } = this;
    const { vars } = world.speciesOf(entity).makeup;
    return Object.fromEntries(
      vars.map((one) => [one.name, showing(one)(world.columns(variableComponent(one.name)).value[entity])]),
    );
  }

  /** Of the tile at an offset from a creature. Null for a wall, and beyond a walled edge. */
  fieldsNear(entity: number, dx: number, dy: number): Values | null {
    const { space, body, fields } = this.world;
    if (fields.length === 0) return {};
    const [toX, toY] = [body.x[entity] + dx, body.y[entity] + dy];
    const [x, y] = [space.keepX(toX), space.keepY(toY)];
    const isInside = Number.isFinite(toX + toY) && (space.wraps || (x === toX && y === toY));
    if ((dx !== 0 || dy !== 0) && (!isInside || space.isWallAt(x, y))) return null;
    this.fieldReaders ??= [
      ...byLocalName(
        fields.map(({ spec, store }) => {
          const show = showing(spec);
          return [spec.name, (tile: number) => show(store.values[tile])] as const;
        }),
        this.prefix,
      ),
    ];
    const tile = space.tileAt(x, y);
    return Object.fromEntries(this.fieldReaders.map(([name, read]) => [name, read(tile)]));
  }
}
