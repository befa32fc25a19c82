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
 * Gives a test of whether a finding is an ordinary use, as the report counts variants. It must be in the team's own
 * prose. If its fix only respells it, it must also not be a literal, a quotation, or a capital that its position
 * explains. A spelling that was chosen for one language does not apply to the others.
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
