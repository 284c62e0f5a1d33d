// Compares a released type with the current one. TypeScript's assignability is not enough alone:
// it allows the loss of an optional member or of a parameter, and it compares methods bivariantly.
// So this takes both types apart, and asks the checker about the parts that have no parts.
import ts from 'typescript';
import { INPUT, opposite, OUTPUT } from './report.js';

const { ModifierFlags, SignatureKind, SymbolFlags, TypeFlags } = ts;

const alternativesOf = (type) => (type.isUnion() ? type.types : [type]);
const isNullish = (type) => Boolean(type.flags & (TypeFlags.Null | TypeFlags.Undefined));
const isObject = (type) => Boolean(type.flags & (TypeFlags.Object | TypeFlags.Intersection));
const isOptional = (member) => Boolean(member.flags & SymbolFlags.Optional);
const hasModifier = (node, flags) => Boolean(node && ts.getCombinedModifierFlags(node) & flags);
const isPublic = (node) => !hasModifier(node, ModifierFlags.NonPublicAccessibilityModifier);
const isRest = (parameter) => Boolean(parameter.valueDeclaration.dotDotDotToken);
const isAbstract = (node) => hasModifier(node, ModifierFlags.Abstract);

function isReadonly(member) {
  const isGetterOnly = (member.flags & SymbolFlags.Accessor) === SymbolFlags.GetAccessor;
  return isGetterOnly || hasModifier(member.valueDeclaration, ModifierFlags.Readonly);
}

/** Each method takes a released thing, a current thing and a direction, and lists what breaks. */
export class Comparison {
  constructor(program) {
    this.program = program;
    this.checker = program.getTypeChecker();
    this.inProgress = [];
  }

  types(released, current, direction, path) {
    if (released === current) return [];
    if (current.isTypeParameter()) return this.typeParameters(released, current, direction, path);
    // Users can have done nothing with a result that was void.
    if (direction === OUTPUT && released.flags & TypeFlags.Void) return [];
    if (released.isUnion() || current.isUnion()) {
      return this.unions(released, current, direction, path);
    }
    if (!isObject(released) || !isObject(current)) {
      return this.assignable(released, current, direction, path);
    }
    if (this.isBuiltIn(released) || this.isBuiltIn(current)) {
      return this.builtIns(released, current, direction, path);
    }
    return this.objects(released, current, direction, path);
  }

  assignable(released, current, direction, path) {
    const [from, to] = direction === INPUT ? [released, current] : [current, released];
    if (this.checker.isTypeAssignableTo(from, to)) return [];
    return [`${path} was ${this.text(released)}, and is now ${this.text(current)}`];
  }

  /** A type parameter stands for its constraint. Users choose the argument, so it is an input. */
  typeParameters(released, current, direction, path) {
    const boundOf = (type) => type.getConstraint() ?? this.checker.getUnknownType();
    if (released.isTypeParameter()) {
      return this.types(boundOf(released), boundOf(current), INPUT, path);
    }
    return this.types(released, boundOf(current), direction, path);
  }

  /** No union may lose an alternative, and an output may not gain one. */
  unions(released, current, direction, path) {
    const before = alternativesOf(released);
    const after = alternativesOf(current);
    const match = (old, now) => this.types(old, now, direction, path).length === 0;
    const lost = before.filter((old) => !after.some((now) => match(old, now)));
    const gained = after.filter((now) => !before.some((old) => match(old, now)));
    // One alternative has changed, and comparing its two forms says how.
    if (lost.length === 1 && gained.length === 1) {
      return this.types(lost[0], gained[0], direction, path);
    }
    const noLonger = (type) => `${path} can no longer be ${this.text(type)}`;
    if (direction === INPUT) return lost.map(noLonger);
    return [
      // A test for null or undefined compiles even where the value cannot be one.
      ...lost.filter((type) => !isNullish(type)).map(noLonger),
      ...gained.map((type) => `${path} can now be ${this.text(type)}`),
    ];
  }

  /** Arrays, tuples, iterables and the like, which are compared by what they hold. */
  builtIns(released, current, direction, path) {
    const isSameContainer = released.target && released.target === current.target;
    const problems = isSameContainer ? [] : this.assignable(released, current, direction, path);
    if (problems.length > 0 || !released.target || !current.target) return problems;
    const before = this.checker.getTypeArguments(released);
    const after = this.checker.getTypeArguments(current);
    return before
      .slice(0, after.length)
      .flatMap((item, index) => this.types(item, after[index], direction, `${path}[]`));
  }

  objects(released, current, direction, path) {
    // A type may contain itself. The comparison that is already under way finds any problem.
    const isRepeat = this.inProgress.some(
      (each) =>
        each.released === released && each.current === current && each.direction === direction,
    );
    if (isRepeat) return [];
    this.inProgress.push({ released, current, direction });
    const problems = [
      ...this.members(released, current, direction, path),
      ...this.indexSignatures(released, current, direction, path),
      ...this.overloads(released, current, direction, path, SignatureKind.Call),
      ...this.overloads(released, current, direction, `new ${path}`, SignatureKind.Construct),
    ];
    this.inProgress.pop();
    return problems;
  }

  members(released, current, direction, path) {
    const before = this.publicMembers(released);
    const after = this.publicMembers(current);
    const problems = [...before].flatMap(([name, member]) =>
      this.member(member, after.get(name), direction, `${path}.${name}`),
    );
    for (const [name, member] of after) {
      if (direction === INPUT && !before.has(name) && !isOptional(member)) {
        problems.push(`${path}.${name} is new and required`);
      }
    }
    return problems;
  }

  member(released, current, direction, path) {
    if (!current) return [`${path} was removed`];
    if (direction === INPUT && isOptional(released) && !isOptional(current)) {
      return [`${path} is now required`];
    }
    if (direction === OUTPUT && !isOptional(released) && isOptional(current)) {
      return [`${path} is now optional`];
    }
    if (!isReadonly(released) && isReadonly(current)) return [`${path} is now read-only`];
    const typeOf = (member) => this.checker.getTypeOfSymbol(member);
    return this.types(typeOf(released), typeOf(current), direction, path);
  }

  indexSignatures(released, current, direction, path) {
    const after = this.checker.getIndexInfosOfType(current);
    return this.checker.getIndexInfosOfType(released).flatMap(({ keyType, type }) => {
      const place = `${path}[${this.text(keyType)}]`;
      const now = after.find((each) => each.keyType === keyType);
      return now ? this.types(type, now.type, direction, place) : [`${place} was removed`];
    });
  }

  /** Each released signature needs a current one that can stand in for it. */
  overloads(released, current, direction, path, kind) {
    const usable = (type) =>
      this.checker
        .getSignaturesOfType(type, kind)
        .filter(({ declaration }) => isPublic(declaration));
    const [wasAbstract, isNowAbstract] = [released, current].map((type) =>
      isAbstract(type.symbol?.valueDeclaration),
    );
    const candidates = isNowAbstract && !wasAbstract ? [] : usable(current);
    // A class that declares no constructor has an internal one, which users were never offered.
    const offered = usable(released).filter(({ declaration }) => declaration);
    return offered.flatMap((signature) => {
      const attempts = candidates.map((now) => this.signature(signature, now, direction, path));
      if (attempts.some((problems) => problems.length === 0)) return [];
      if (attempts.length === 1) return attempts[0];
      return [`${path} no longer has the signature ${this.checker.signatureToString(signature)}`];
    });
  }

  signature(released, current, direction, path) {
    const problems = this.parameters(released, current, direction, path);
    // What a constructor returns is compared once, as the class's `prototype`.
    if (ts.isConstructorDeclaration(released.declaration)) return problems;
    const results = [released.getReturnType(), current.getReturnType()];
    return [...problems, ...this.types(...results, direction, `${path}()`)];
  }

  parameters(released, current, direction, path) {
    const problems = [];
    const count = Math.max(released.parameters.length, current.parameters.length);
    for (let index = 0; index < count; index++) {
      const old = this.parameterAt(released, index);
      const now = this.parameterAt(current, index);
      const place = `${path}(${(old ?? now).name})`;
      const lostRest = old?.isRest && !current.parameters.some(isRest);
      if (!now || lostRest) {
        problems.push(`${place} was removed`);
      } else if (direction === OUTPUT && now.isRequired && !old?.isRequired) {
        problems.push(`${place} is now required`);
      } else if (old) {
        problems.push(...this.types(old.type, now.type, opposite(direction), place));
      }
    }
    return problems;
  }

  /** The parameter that takes the argument at this position, or undefined if none does. */
  parameterAt({ parameters }, index) {
    const parameter = parameters[index] ?? parameters.find(isRest);
    if (!parameter) return undefined;
    const { name, valueDeclaration } = parameter;
    const type = this.checker.getTypeOfSymbol(parameter);
    if (isRest(parameter)) {
      return { name, type: type.getNumberIndexType() ?? type, isRest: true, isRequired: false };
    }
    return { name, type, isRest: false, isRequired: !valueDeclaration.questionToken };
  }

  publicMembers(type) {
    const members = this.checker.getPropertiesOfType(type);
    const visible = members.filter(({ valueDeclaration }) => isPublic(valueDeclaration));
    return new Map(visible.map((member) => [member.name, member]));
  }

  isBuiltIn(type) {
    if (this.checker.isTupleType(type)) return true;
    if (!type.isClassOrInterface() && !type.target?.isClassOrInterface()) return false;
    return this.program.isSourceFileDefaultLibrary(type.symbol.declarations[0].getSourceFile());
  }

  text(type) {
    return this.checker.typeToString(type);
  }
}
