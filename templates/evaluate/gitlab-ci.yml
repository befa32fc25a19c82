# Add to .gitlab-ci.yml. The second job fails when the verdict is Degraded.
# Set the CI variable TERRAPHIM_LENS to the URL of a tarball made by `npm pack`.
.evaluate:
  image: node:20
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  before_script:
    - npm install --global "$TERRAPHIM_LENS"
  artifacts:
    when: always
    paths: [.eval]

evaluate-baseline:
  extends: .evaluate
  script:
    - terraphim-agent evaluate --mode baseline --baseline "$CI_MERGE_REQUEST_DIFF_BASE_SHA"

evaluate-candidate:
  extends: .evaluate
  needs: [evaluate-baseline]
  script:
    - terraphim-agent evaluate --mode candidate --candidate HEAD --agent "$GITLAB_USER_LOGIN"
