export { RULE_NAMES } from './rules/built-in.ts';
