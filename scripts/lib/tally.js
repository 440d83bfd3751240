import { stripVTControlCharacters } from 'node:util'

/** A check that is one pass or one failure, such as the lint. */
export const ofCheck = (ok) => ({ passed: ok ? 1 : 0, failed: ok ? 0 : 1, skipped: 0 })

/** For the end of the output, which is all that some CI services show. */
function inBrief(title, error = '') {
  const lines = stripVTControlCharacters(error)
    .split('\n')
    .filter((line) => line.trim())
  return [`Failed: ${title}`, ...lines.slice(0, 8).map((line) => line.slice(0, 160))].join('\n  ')
}

export const ofVitest = (report) => ({
  passed: report.numPassedTests,
  failed: report.numFailedTests,
  skipped: report.numPendingTests + report.numTodoTests,
  failures: report.testResults
    .flatMap((file) => file.assertionResults)
    .filter(({ status }) => status === 'failed')
    .map(({ fullName, failureMessages }) => inBrief(fullName, failureMessages[0])),
})

const specsIn = (suites = []) => suites.flatMap((it) => [...it.specs, ...specsIn(it.suites)])

export const ofPlaywright = ({ stats, suites }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky,
  skipped: stats.skipped,
  failures: specsIn(suites)
    .filter(({ ok }) => !ok)
    .map(({ title, tests }) => inBrief(title, tests[0].results.at(-1).errors.at(-1)?.message)),
})

/** A runner can fail with no failed test, as when a file does not load. That is a failure too. */
export const withExit = (tally, ok) => (ok ? tally : { ...tally, failed: tally.failed || 1 })

export const sum = (tallies) =>
  tallies.reduce(
    (a, b) => ({
      passed: a.passed + b.passed,
      failed: a.failed + b.failed,
      skipped: a.skipped + b.skipped,
    }),
    { passed: 0, failed: 0, skipped: 0 },
  )

export const inWords = ({ passed, failed, skipped }) =>
  `${passed} passed, ${failed} failed, ${skipped} skipped`
