import type { RuleResult, Verdict } from '../core/verdict.js';
/** How a rule stands when its unscored results are put at each end. Missing predictions are always at their worst. */
export declare function verdictOf(holdsAtWorst: boolean, holdsAtBest: boolean): Verdict;
/** A rule that surely fails settles the run, whatever the undecided ones would have come to. */
export declare function overallVerdict(rules: readonly {
    verdict: Verdict;
}[]): Verdict;
/** Keeps the reason only for a rule that does not hold. */
export declare function ruleResult(rule: RuleResult['rule'], subject: string, verdict: Verdict, reason: string, figures?: {
    actual?: string | null;
    limit?: string | null;
}): RuleResult;
/** The end of a failure's sentence: what its figure assumes. */
export declare function assuming(missing: number, unscored: number): string;
/** The sentence for a rule that unscored results alone decide. */
export declare function undecided(subject: string, count: number, because: string | null): string;
/** `a, b, c and 2 more` */
export declare function someOf(names: readonly string[], shown?: number): string;
/** A label's or a group's name, for a reason. */
export declare const quoteName: (name: string) => string;
