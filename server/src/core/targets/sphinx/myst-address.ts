import { plainText } from '../../documents/formats/markdown/inline';
import { MARKDOWN_PARSER } from '../../documents/formats/markdown/grammar/index';
import { markdownStructure } from '../../documents/formats/markdown/read';
import type { Concept } from '../../glossary/concept';
import { extensionOf } from '../../text/paths';
import { ADDRESS } from '../address';
import { placeOf } from '../places';
import { siteAddressOf } from '../site-addresses';
import type { LinkOrigin, TargetKind } from '../target-kind';
import { builds, isShown, keepsItsFolder, siteAround } from './site';

/** MyST looks a path up among the project's pages, and an anchor among the headings that it was told to give one. */
export const ADDRESS_THAT_MYST_FINDS: TargetKind = { ...ADDRESS, targetOf, typedTargetOf: ADDRESS.targetOf };

function targetOf(concept: Concept, origin: LinkOrigin): string | undefined {
  const { path, context } = origin;
  const target = ADDRESS.targetOf(concept, origin);
  const site = path !== undefined && extensionOf(path) === '.md' ? siteAround(path, context) : undefined;
  if (target === undefined || !site || !builds(site, path!, context)) return target;
  if (isShown(site, path!, context)) return undefined;
  if (/^(?:https?|mailto):/i.test(target) || target === siteAddressOf(concept, context)) return target;
  const place = placeOf(target, origin);
  if (!place || !builds(site, place.path, context) || !keepsItsFolder(site, path!, context)) return undefined;
  if (!place.anchor) return target;
  if (extensionOf(place.path) !== '.md' || concept.sources.some(({ hasFixedAnchor }) => hasFixedAnchor))
    return undefined;
  const level = site.anchoredLevels > 0 ? context.files?.parsed(place.path, headingLevels)?.get(place.anchor) : 0;
  return level && level <= site.anchoredLevels ? target : undefined;
}

/** The level of each heading, by the anchor that MyST gives it. */
function headingLevels(text: string): Map<string, number> {
  const headings = (markdownStructure(text, MARKDOWN_PARSER).blocks ?? []).filter(({ kind }) => kind === 'heading');
  const anchorOf = (title: string): string =>
    plainText(title)
      .toLowerCase()
      .replaceAll(' ', '-')
      .replace(/[^\p{L}\p{N}_-]/gu, '');
  return new Map(headings.toReversed().map(({ start, end, level }) => [anchorOf(text.slice(start, end)), level]));
}
