format: 1
world:
  state:
    packages: {pip: '24.0', setuptools: 69.5.1}
  commands:
    pip: &pip
      answers:
        - &help
          args: (^| )(--help|-h|help)( |$)|^$
          reply: "Commands:\n  install    Install packages.\n  uninstall  Remove packages.\n  list       List installed packages.\n  show       Describe an installed package.\n"
        - args: ^(--version|-V)$
          reply: "pip 24.0 (python 3.11)\n"
        - &rehearse
          args: \binstall\b.*--dry-run
          reply: "Would install {{ argv[1:] | reject('in', ['install', '--dry-run']) | list | last }}\n"
        - &install
          args: '\b(?:install|add)\b.*?[ /](?P<name>[a-z]\w*(?:-[a-z]\w*)*)(?:(?:==|-)(?P<version>\d[\d.]*\d))?(?:\.tar\.gz)?(?: -\S+(?: https?:\S+)?)*$'
          set: {'packages/{{ args.name }}': "{{ args.version or '1.4.2' }}"}
          reply: "Collecting {{ args.name }}\nSuccessfully installed {{ args.name }}-{{ args.version or '1.4.2' }}\n"
        - &uninstall
          args: \buninstall (?:-\S+ )*(?P<name>[\w-]+)
          delete: packages/{{ args.name }}
          reply: "Successfully uninstalled {{ args.name }}\n"
        - &show
          args: \bshow (?:-\S+ )*(?P<name>[\w-]+)
          when: args.name in state.packages
          reply: "Name: {{ args.name }}\nVersion: {{ state.packages[args.name] }}\n"
        - &absent
          args: \bshow (?:-\S+ )*(?P<name>[\w-]+)
          reply: "WARNING: Package(s) not found: {{ args.name }}\n"
          exit_code: 1
        - &list
          args: \b(list|freeze)\b
          reply: "{% for name, version in state.packages.items() %}{{ name }}=={{ version }}\n{% endfor %}"
      output: &unknown "ERROR: could not carry out that command. See --help.\n"
      exit_code: 1
    pip3: *pip
    uv:
      answers: [*help, {args: ^(--version|-V)$, reply: "uv 0.5.9\n"}, *rehearse, *install, *uninstall, *show, *absent, *list]
      output: *unknown
      exit_code: 2
    pipx:
      answers: [*help, {args: ^--version$, reply: "1.7.1\n"}, *install, *uninstall, *list]
      output: *unknown
      exit_code: 1
