import { paths } from '@stavelight/shared/contract';
import { updateDevice } from '@stavelight/shared/runtime';
import { Button, IconButton, Loading, useLoad } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { accountApi } from '../../common/account-api';
import { Heading, Illustration } from './heading';
import styles from './onboarding.module.css';
import { Dots } from './step-dots';

const loadSlides = () => accountApi.getTutorial();

export function TutorialSlidesScreen(): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const load = useLoad(loadSlides);
  const [index, setIndex] = useState(0);
  const slides = load.status === 'data' ? load.data : [];
  const slide = slides[index];

  const close = useCallback((): void => {
    updateDevice({ hasSeenTutorial: true });
    void navigate(paths.home, { replace: true });
  }, [navigate]);

  // Slides that do not load are not worth keeping anyone from the app.
  const hasNothingToShow = load.status !== 'loading' && !slide;
  useEffect(() => {
    if (hasNothingToShow) close();
  }, [hasNothingToShow, close]);

  if (!slide) return <Loading />;
  return (
    <div className={styles.page}>
      <div className={styles.bar}>
        <Dots count={slides.length} index={index} />
        <IconButton icon={X} label={t('common:actions.close')} onClick={close} />
      </div>
      <Illustration src={slide.image} />
      <Heading key={index} title={slide.title} text={slide.text} />
      <div className={styles.actions}>
        <Button
          variant="primary"
          size="lg"
          wide
          onClick={() => (index + 1 < slides.length ? setIndex(index + 1) : close())}
        >
          {slide.button_text}
        </Button>
      </div>
    </div>
  );
}
