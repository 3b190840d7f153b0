from delvegen.cli import main

main(prog_name="delvegen")
