# ChatReport's deployments. `chatreport serve` registers and runs them, and so does Prefect's own way:
#
#   prefect work-pool create chatreport --type process
#   prefect deploy --all
#   prefect worker start --pool chatreport
#
# Times are UTC. The scheduled runs are skipped until chatreport.toml has a [schedule]: see docs/running.md.
name: chatreport

# The code is the installed package, so there is nothing to fetch.
pull: []

definitions:
  work_pool: &pool
    name: chatreport
    job_variables:
      working_dir: .  # the worker's own, where chatreport.toml is and relative paths start

deployments:
  - name: ad-hoc
    entrypoint: flows.report.write_report
    work_pool: *pool
    tags: [chatreport]

  - name: batch
    entrypoint: flows.batch.write_batch
    work_pool: *pool
    tags: [chatreport]

  - name: earnings-watch
    entrypoint: flows.scheduled.earnings_watch
    work_pool: *pool
    tags: [chatreport]
    schedules:
      - cron: "15 * * * *"

  - name: weekly-industry
    entrypoint: flows.scheduled.weekly_reports
    work_pool: *pool
    tags: [chatreport]
    schedules:
      - cron: "0 6 * * 6"  # by then every market has closed for the week

  - name: nightly-ingestion
    entrypoint: flows.scheduled.nightly_ingestion
    work_pool: *pool
    tags: [chatreport]
    schedules:
      - cron: "0 2 * * *"
