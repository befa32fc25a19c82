/** Word lists for finding where the name of a checklist's item means something else. */
import { wordSet } from '../../../text/fold';
import { phrases } from './checklist-answers';

/** These verbs link an issue only if a reference follows: "Fixes #12", but not "Fixes a typo". */
export const CLOSING_VERBS = wordSet('fix close resolve');

export const TRACKED = wordSet('issue ticket');

/** Item names that a product may also use for its own features. */
export const EVERYDAY_WORDS = wordSet(`
  alert dashboard doc exception metric migration performance revert risk screenshot security test ticket`);

/** After one of `EVERYDAY_WORDS`, these make it the name of something on a screen: "the Security tab". */
export const CONTROLS = wordSet('badge banner box button column dialog field form icon label menu modal popup tab');

/** Phrases in which one of `EVERYDAY_WORDS`, in its plain form, has another meaning. */
export const OTHER_SENSES = phrases(`
  browser alert, price alert, weather alert, stock alert, alert sound,
  admin dashboard, customer dashboard, user dashboard, sales dashboard, home dashboard,
  google doc, word doc,
  with the exception of, no exception to, an exception to, calendar exception,
  metric units, metric system,
  bird migration, animal migration,
  performance review, performance reviews, performance appraisal, performance bonus, employee performance, live performance,
  revert to its, revert to their, revert to the default, revert to default,
  credit risk, flood risk, risk score,
  social security, security deposit, security guard, security camera,
  a/b test, blood test, driving test, test drive,
  train ticket, bus ticket, plane ticket, concert ticket, event ticket, parking ticket, ticket price, ticket prices, ticket sales`);
