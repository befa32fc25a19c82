import { wordSet } from '../../../text/fold';

/** Plurals that mean something else without their s. */
export const PLURALS_OF_THEIR_OWN = wordSet(`
  acoustics analytics arms arrears basics belongings clothes commons contents customs damages devops dynamics earnings
  economics electronics ethics forensics futures generics glasses goods graphics grounds headquarters internals
  logistics manners mathematics means mechanics minutes odds ops optics outskirts physics politics premises proceeds
  quarters remains robotics sales savings securities semantics statistics surroundings terms thanks valuables works`);

/**
 * Products and languages that end in s. They count only as a whole name, so "Maintenance windows" is still a plural.
 */
export const NAMES_IN_S = wordSet('windows rails grails pandas mesos redis sails nats');

/** Nouns of software that the dictionary lacks. */
export const NEWER_NOUNS = wordSet('addon app config dev enum env lib mixin param repo spec util var');
