# Build with `python -m tools.site`, which first stages docs/ together with the pages generated from spec/.
site_name: rummispec
site_description: The Rummikub tournament rules with worked examples, and a kit that certifies engines against them
site_url: !ENV [SITE_URL, ""]
docs_dir: !ENV [STAGED_DOCS, docs]
copyright: Rummikub is a trademark of its owner. This project is independent of the publisher and of any organiser.

theme:
  name: material
  custom_dir: tools/site/theme
  language: en
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features: [content.code.copy, navigation.sections, navigation.top, toc.follow]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Dark / 어둡게}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Light / 밝게}

extra:
  alternate: true  # Shows the link of tools/site/theme/partials/alternate.html.
  generator: false
extra_css:
  - assets/tiles.css
  - assets/styles/theme.css
  - assets/styles/rules.css
  - assets/styles/examples.css
  - assets/styles/playground.css
  - assets/styles/sheet.css
  - assets/offline/notice.css
  - assets/styles/print.css
extra_javascript:
  - assets/site.mjs
  - assets/offline/register.mjs

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

hooks: [tools/site/search_index.py, tools/site/finishing.py]

plugins:
  - search: {lang: [en]}  # It only gathers the sections, for the hook.
  - i18n:
      # Its own language links are absolute, which breaks a site that does not know its address.
      reconfigure_material: false
      languages:
        - {locale: en, name: English, default: true}
        - locale: ko
          name: 한국어
          theme: {language: ko}
          site_description: 예시와 함께 읽는 루미큐브 대회 규칙, 그리고 게임 엔진이 규칙을 지키는지 검사하는 도구
          copyright: >-
            루미큐브(Rummikub)는 해당 권리자의 상표이며, 이 프로젝트는 제조사나 대회 주최 측과 관계가 없습니다.
            한국어는 AI 모델이 썼고 사람의 검수를 거치지 않았습니다.
          nav_translations:
            Home: 처음
            How to play: 게임 방법
            Questions at the table: 자주 묻는 질문
            The rules: 규칙
            Disputes: 이럴 땐 어떻게?
            Try a position: 직접 판정해 보기
            Score sheet: 점수표
            Referee's card: 심판용 요약표
            Tournament and boxed: 대회 규칙과 제품 설명서
            Glossary: 용어
            All scenarios: 전체 사례
            Sources: 출처
            Test your engine: 엔진 검사하기 (영어)
            Reference: 참고 문서 (영어)
            The project: 프로젝트 (영어)

not_in_nav: /suite/*

nav:
  - Home: index.md
  - How to play: play.md
  - Questions at the table: questions.md
  - The rules: rules.md
  - Disputes: disputes.md
  - Try a position: try.md
  - Score sheet: score.md
  - Referee's card: card.md
  - Tournament and boxed: tournament-and-boxed.md
  - Glossary: glossary.md
  - All scenarios: suite.md
  - Sources: sources.md
  - Test your engine:
      - Tutorial: tutorial.md
      - Writing an adapter: adapters.md
      - What a certificate means: certificates.md
      - The causes of failures: causes.md
      - Profiles and house rules: profiles.md
      - Continuous integration: ci.md
      - The pytest plugin: pytest.md
      - Your own test runner: export.md
      - Fuzzing: fuzzing.md
      - Live games: live.md
      - Recorded games: records.md
      - Bots and solvers: bots.md
      - Matches between bots: matches.md
      - Writing scenarios: scenarios.md
  - Reference:
      - Commands and settings: commands.md
      - The wire protocol: protocol.md
      - Reports: reports.md
      - Score sheets as files: score-sheets.md
      - The Python API: python-api.md
      - Versions: versions.md
      - Downloads: downloads.md
  - The project:
      - The suite's strength: strength.md
      - The solver: solver.md
      - Benchmarks: benchmarks.md
      - Contributing: contributing.md
