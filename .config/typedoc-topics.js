// A typedoc plugin that arranges the API reference by topic, and gives it an index. In an entry
// file, a comment such as `// # Strategies` begins a topic, which has the exports below it, in order.
import { readFileSync } from 'node:fs';
import { Comment, Converter, ReflectionGroup } from 'typedoc';
import { MarkdownPageEvent, MarkdownTheme, ModuleRouter } from 'typedoc-plugin-markdown';

/** Typedoc groups exports by their kind at priority -100, and this must come afterwards. */
const AFTER_GROUPING = -1000;

export function load(app) {
  function groupByTopic({ project }) {
    const entries = app.options.getValue('entryPoints').map((path) => readFileSync(path, 'utf8'));
    for (const module of project.children) {
      const source = entries.find((text) => text.includes(`@module ${module.name}\n`));
      module.groups = topicsOf(module, source);
      const grouped = module.groups.flatMap(({ children }) => children);
      for (const { name } of module.children.filter((each) => !grouped.includes(each)))
        app.logger.error(`${name} is exported before the first topic of ${module.name}.`);
      module.children = module.childrenIncludingDocuments = grouped;
    }
  }

  function writeIndex(page) {
    if (!page.model.isProject()) return;
    const link = (each) => `[\`${each.name}\`](${app.renderer.router.getFullUrl(each)})`;
    const sections = page.model.children.map((module) =>
      [
        `## ${link(module)}\n`,
        `${Comment.combineDisplayParts(module.comment.summary)}\n`,
        ...module.groups.map(
          ({ title, children }) => `- **${title}:** ${children.map(link).join(', ')}`,
        ),
      ].join('\n'),
    );
    page.contents = `# ${page.model.name}\n\n${sections.join('\n\n')}\n`;
  }

  app.renderer.defineTheme('owners', OwnerTheme);
  app.renderer.defineRouter('owners', OwnerRouter);
  app.converter.on(Converter.EVENT_RESOLVE_END, groupByTopic, AFTER_GROUPING);
  app.renderer.on(MarkdownPageEvent.END, writeIndex);
}

function topicsOf(module, source) {
  const [, ...topics] = source.split(/^\/\/ # /m);
  return topics.map((text) => {
    const group = new ReflectionGroup(text.slice(0, text.indexOf('\n')), module);
    // The names are the words between braces, apart from the keyword `type`.
    const names = text.match(/\{[^}]*\}/g).flatMap((list) => list.match(/(?!type\b)\b\w+/g));
    group.children = names.map((name) => module.getChildByName(name));
    return group;
  });
}

// A member's heading and anchor name its owner, as in "Game: rules" and #game-rules. That leaves
// #rules to the type `Rules`, wherever it comes on the page.

const ownerOf = ({ parent }) => (parent.parent.isProject() ? '' : `${parent.name}: `);

class OwnerTheme extends MarkdownTheme {
  getRenderContext(page) {
    const context = super.getRenderContext(page);
    const { memberTitle } = context.partials;
    context.partials.memberTitle = (member) => ownerOf(member) + memberTitle(member);
    return context;
  }
}

class OwnerRouter extends ModuleRouter {
  buildAnchors(exported, page) {
    if (exported.parent !== page || this.anchors.has(exported)) return;
    for (const each of [exported, ...(exported.children ?? [])]) {
      const anchor = this.getSlugger(page).slug(ownerOf(each) + each.name);
      this.anchors.set(each, anchor);
      this.fullUrls.set(each, `${this.fullUrls.get(page)}#${anchor}`);
    }
  }
}
