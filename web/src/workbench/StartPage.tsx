import { useState } from "preact/hooks";
import { storageAdvice } from "../About";
import type { Card, Image, Room, StartPage as Page } from "../generated";
import { say } from "../preferences";
import { screen } from "../screens";
import { Surface } from "../stage/Surface";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sentence } from "../ui/Prose";
import { actionOf } from "./choices";
import { FileTree } from "./FileTree";
import { useSession } from "./session";
import { uploads } from "./Toolbar";

export function StartPage({ page }: { page: Page }) {
  const session = useSession();
  // Without an open file no sidebar lies behind this page, so the folder would be out of sight.
  const isAlone = session.view("tabs").length === 0 && session.view("territory") === null;
  return (
    <main class="sheet start-page">
      <h1>{page.heading}</h1>
      <p class="weak">{page.advice}</p>
      <div class="buttons">
        <Button {...actionOf(session, page.new_program)} icon="program" look="primary" />
        <Button {...actionOf(session, page.new_territory)} icon="territory" look="solid" />
        {uploads(session)
          .slice(0, 1)
          .map((action) => (
            <Button {...action} look="solid" />
          ))}
        <Button
          icon="book"
          look="solid"
          label={say("Lehrerpult", "Teacher's desk")}
          run={() => (screen.value = "desk")}
        />
      </div>
      <p class="weak small">{storageAdvice()}</p>
      {isAlone && session.view("tree").rows.length > 0 && (
        <section class="scrolls own-files" aria-label={say("Deine Dateien", "Your files")}>
          <FileTree />
        </section>
      )}
      {page.sections.map(({ heading, cards }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <div class="cards">
            {cards.map((card) => (
              <CardButton key={JSON.stringify(card.command)} card={card} />
            ))}
          </div>
        </section>
      ))}
    </main>
  );
}

function CardButton({ card }: { card: Card }) {
  const session = useSession();
  return (
    <button type="button" class="card" onClick={() => session.send(card.command)}>
      {card.picture && <Thumbnail key={card.picture} territory={card.picture} />}
      <strong>
        {card.name}
        {card.is_solved && <Icon name="tick" />}
        {card.is_solved && <span class="unseen">{say(" (gelöst)", " (solved)")}</span>}
      </strong>
      <span class="weak">
        <Sentence text={card.topic} />
      </span>
    </button>
  );
}

function Thumbnail({ territory }: { territory: string }) {
  const session = useSession();
  const [image, setImage] = useState<Image | null>(null);
  const paint = async (room: Room | null) => room && setImage(await session.ask("thumbnail", { territory, room }));
  return (
    <span class="thumbnail" aria-hidden="true">
      <Surface image={image} onRoom={paint} />
    </span>
  );
}
