// Right tic-tac-toe checkers in Java, each handed in with something that gets in the way.

const LINES = '{{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}}';
const TABLE = `static int[][] L = ${LINES};`;
const COMPARISON = ' && v == b[l[2]/3][l[2]%3]';
const method = (modifiers = 'public static', first = '') => `
  ${modifiers} int checkWinner(int[][] b) {
    ${first}
    for (int[] l : L) {
      int v = b[l[0]/3][l[0]%3];
      if (v != 0 && v == b[l[1]/3][l[1]%3]${COMPARISON}) return v;
    }
    return 0;
  }`;
export const checker = (members = '', head = 'public class T') =>
  `${head} { ${members}\n${TABLE}${method()}\n}`;

/** The same files, with a checker that is content with two in a row. */
export function withBug(files) {
  const plant = (text) => {
    if (typeof text === 'string') return text.replace(COMPARISON, '');
    return Buffer.from(plant(text.toString('latin1')), 'latin1');
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, plant(text)]));
}

export const STUDENTS = {
  'input, retries, exits and endless loops in static initialisers': {
    'T.java': `import java.util.*;
      public class T {
        static int n = new Scanner(System.in).nextInt();
        static final int ONE = 1, TWO = ONE + 1;
        static final String NAME;
        static final int[][] L;
        static {
          Scanner in = new Scanner(System.in);
          NAME = in.next();
          while (n == 0) {
            try { n = in.nextInt(); } catch (Throwable e) { System.out.println("Again"); }
          }
          System.exit(0);
          L = new int[][] ${LINES};
          play();
        }
        static void play() { for (;;) System.out.println("Your turn"); }
        ${method('static', 'switch (b.length) { case TWO: return -1; }')}
      }`,
  },
  'a constructor that plays a whole game': {
    'T.java': `import java.util.*;
      public class T {
        private final Scanner in = new Scanner(System.in);
        private final String name;
        private final int[][] L;
        T() throws InterruptedException {
          String typed = in.nextLine();
          Runnable greet = () -> System.out.println(typed);
          name = typed.trim();
          L = new int[][] ${LINES};
          int rounds;
          rounds = 0;
          do { greet.run(); Thread.sleep(1000); } while (rounds == 0);
        }
        ${method('private')}
      }`,
  },
  'a constructor that waits for a click': {
    'T.java': `class T {
      int[][] L;
      boolean clicked;
      T() { L = lines(); while (!clicked) Thread.onSpinWait(); }
      int[][] lines() { return new int[][] ${LINES}; }
      ${method('')}
    }`,
  },
  'a constructor with parameters that the checker does not need': {
    'T.java': `class T { int[][] L = ${LINES}; int size; T(String name) { size = name.length(); } ${method('')} }`,
  },
  'an interface, tests and broken drafts beside it': {
    'T.java': checker('', 'public class T implements Rules').replace('public static', 'public'),
    'old/Rules.java': 'public interface Rules { int checkWinner(int[][] b) }',
    'Rules.java': 'public interface Rules { int checkWinner(int[][] b); }',
    'TestT.java': 'import org.junit.Test;\npublic class TestT { @Test public void a() {} }',
    'Draft.java': 'public class T { static int checkWinner(int[][] b) { return',
  },
  'an IDE project, with packages that do not match their folders': {
    'src/ttt/Main.java': `package a;
      import static lines.Lines.L;
      public class Main { Cell cell; Helper helper; ${method()} }
      class Cell {}`,
    'src/module-info.java': 'module ttt {}',
    'src/b/Main.java': 'package b;\npublic class Main { int broken = ""; }',
    'src/Helper.java': 'package a; // A helper class\nclass Helper {} class Cell {}',
    'src/Lines.java': `package lines; public class Lines { public ${TABLE} }`,
  },
  'a renamed file in an old encoding': {
    'smithjo_12_34_Spiel-2.java': Buffer.from(
      checker('// Gr\xf6\xdfe\r\n', 'public class Pr\xfcfer'),
      'latin1',
    ),
  },
  'a checker that is inherited from an abstract class in another file': {
    'Main.java': 'public class Main { public static void main(String[] args) {} }',
    'Broken.java': 'class Broken { int checkWinner(int[][] b) { return',
    'Base.java': `abstract class Base { int[][] L = ${LINES}; ${method('protected')} }`,
    'Game.java': 'class Game extends Base {}',
  },
  'an inner class, enums and a thread that animates': {
    'T.java': `public class T {
      enum Mark {
        X("x"), O(String.valueOf('o')) { @Override public String toString() { return "o"; } };
        final String text;
        Mark(String text) { this.text = text; }
      }
      char cells[] = new char[9], spare[][] = {cells};
      T() {
        new Thread(() -> {
          while (true) try { Thread.sleep(20); System.out.print("."); } catch (Exception e) {}
        }).start();
      }
      class Judge { int[][] L = ${LINES}; ${method('')} }
    }`,
  },
  'a default method of an interface': {
    'Rules.java': `interface Rules { int[][] L = ${LINES}; ${method('default')} }`,
  },
  'data files': {
    'src/T.java': `import java.util.*;
      public class T {
        static int[][] L = new int[8][3];
        static {
          try (Scanner in = new Scanner(T.class.getResourceAsStream("lines.txt"))) {
            for (int[] line : L) for (int i = 0; i < 3; i++) line[i] = in.nextInt();
          }
        }
        ${method()}
      }`,
    'src/lines.txt': LINES.replace(/\D+/g, ' '),
  },
  'a Swing window': {
    'T.java': `import java.awt.*;
      import java.awt.event.*;
      import javax.swing.JButton;
      import javax.swing.JOptionPane;
      public class T extends javax.swing.JFrame implements ActionListener {
        JButton[] buttons = new JButton[9];
        int[][] L;
        public T() {
          super("Tic-tac-toe");
          setDefaultCloseOperation(EXIT_ON_CLOSE);
          Container pane = getContentPane();
          pane.setLayout(new GridLayout(3, 3));
          for (int i = 0; i < 9; i++) add(buttons[i] = new JButton());
          L = new int[][] ${LINES};
          setVisible(true);
        }
        @Override public void paint(Graphics g) { super.paint(g); }
        public void actionPerformed(ActionEvent e) { dispose(); }
        ${method('', 'JOptionPane.showMessageDialog(this, "Checking");')}
      }`,
  },
  JavaFX: {
    'T.java': `import javafx.application.Application;
      import javafx.collections.ObservableList;
      import javafx.event.*;
      import javafx.fxml.FXML;
      import javafx.scene.control.*;
      public class T extends Application implements EventHandler<ActionEvent> {
        @FXML private Label status = new Label("X to move");
        ObservableList<String> history;
        int[][] L = ${LINES};
        @Override public void start(javafx.stage.Stage stage) {
          Button button = new Button();
          button.setOnAction(e -> { status.setText(e.toString()); });
          if (button.getText().isEmpty()) new Alert(Alert.AlertType.ERROR).show();
          for (String move : history) System.out.println(move);
          var children = stage.getScene().getRoot();
          children.add(new Cell());
          try (Resource r = new Resource()) { stage.show(); }
        }
        @Override public void handle(ActionEvent event) {}
        class Cell extends Button { Cell() { this.setPrefSize(1, 1); } }
        public static void main(String[] args) { launch(args); }
        ${method('', 'status.getStyleClass().add("busy");')}
      }`,
  },
  'StdDraw and acm': {
    'T.java': `import acm.program.*;
      public class T extends ConsoleProgram {
        static final java.awt.Color INK = StdDraw.BLUE;
        ${TABLE}
        public void run() { int n = readInt("Size? "); while (StdIn.isEmpty()) println(n); }
        ${method('', 'StdDraw.setPenColor(StdDraw.RED); StdDraw.text(0, 0, "" + b.length); println("Hm");')}
      }`,
  },
  'a library call that also does some of the work': {
    'T.java': `class T {
      static int[][] L;
      static { Log.debug(L = new int[][] ${LINES}, Log.VERBOSE, () -> "ready"); }
      ${method()}
    }`,
  },
  'tests in the same file, and classes of the course that were not handed in': {
    'T.java': `import org.junit.Test;
      import static org.junit.Assert.*;
      public class T {
        int[][] b = new int[3][3];
        @Test public void isEmpty() throws GameOver { assertEquals(0, checkWinner(b)); }
        void play(View<T> view) {
          try { view.show(); } catch (BadMove e) { view.log(e.getMessage()); }
          switch (b.length) { case 3: if (view.isOpen()) return; }
        }
        ${TABLE}
        ${method()}
      }`,
  },
};

/** The kinds whose checker touches a stand-in, so that a wrong answer of theirs is not a score. */
export const TOUCHING_STAND_INS = [
  'input, retries, exits and endless loops in static initialisers',
  'a constructor that plays a whole game',
  'a constructor that waits for a click',
  'a Swing window',
  'JavaFX',
  'StdDraw and acm',
  'a library call that also does some of the work',
];

/** Checkers whose answers rest on something that the grader cannot supply. */
export const UNDECIDABLE = {
  'a size that is typed in': `class T {
    static int size = new java.util.Scanner(System.in).nextInt();
    static int last = size - 1;
    static int checkWinner(int[][] b) { return last > 0 ? b[last][0] : 0; }
  }`,
  'a table that is filled after a question': `class T {
    java.util.List<Integer> rows = new java.util.ArrayList<>();
    T() { setUp(); }
    void setUp() { new java.util.Scanner(System.in).next(); rows.add(0); }
    int checkWinner(int[][] b) { return firstOf(b); }
    int firstOf(int[][] rows) { return rows[this.rows.get(0)][0]; }
  }`,
  'a table in an object that cannot be made': `class T extends java.awt.Window {
    int[] rows = {0};
    T() { super((java.awt.Window) null); }
    int checkWinner(int[][] b) { return b[rows[0]][0]; }
  }`,
  'a size that is passed to the constructor': `class T {
    int n;
    T(int size) { n = size; }
    int checkWinner(int[][] b) { return n; }
  }`,
  'an array that a missing library changes': `class T {
    static int checkWinner(int[][] b) { Matrix.transpose(b); return b[0][1]; }
  }`,
};
