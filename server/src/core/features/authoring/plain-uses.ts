/** A fix may be right for its sentence, and still not be one to make all over a project without reading it. */
import { swapByScript } from '../../language/by-script';
import type { Language } from '../../language/language';
import { variantRulesOf } from '../../language/variants/index';
import type { Analysis } from '../../match/analysis';
import { placeOf } from '../../match/place';
import { capitalize } from '../../text/fold';
import { lazy } from '../../text/lazy';
import { spanAt } from '../../text/span';
import type { Finding, Fix } from '../diagnostics/finding';
import { ownProseOf } from '../variants/own-prose';
import { isCaseFree, isUse } from '../variants/sightings';

/**
 * Tells the findings of a document that the report's variants would count as uses: those in the team's own prose, and,
 * for another spelling of the same word, those that are no literal, no quotation and no capital that the place explains.
 * A spelling that was chosen for one language says nothing of the others.
 */
export function plainUsesIn(analysis: Analysis, chosenFor?: Language): (finding: Finding, fix: Fix) => boolean {
  const { language, prose } = analysis;
  const ownProse = lazy(() => ownProseOf(analysis));
  return (finding, { wanted = finding.subject }) => {
    const block = spanAt(ownProse()?.blocks ?? [], finding.start);
    if (!block || (chosenFor && chosenFor.code !== language.code)) return false;
    if (!swapByScript(language, finding.subject, wanted).isRespelling && finding.subject !== wanted) return true;
    const place = placeOf(prose, block, finding);
    const written = prose.slice(finding.start, finding.end).replace(/\s+/, ' ').normalize();
    const isAboutCase = finding.subject.toLowerCase() === wanted.toLowerCase();
    const losesFirstCapital = isAboutCase && written === capitalize(written) && wanted !== capitalize(wanted);
    if (losesFirstCapital && isCaseFree(place, capitalize(written.toLowerCase()), language)) return false;
    return isUse(place, written, language, variantRulesOf(language));
  };
}
